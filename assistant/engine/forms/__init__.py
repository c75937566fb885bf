"""Forms: their fields, their validation, and the commands that their values become."""
