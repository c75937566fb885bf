"""Default settings and sample bands."""
