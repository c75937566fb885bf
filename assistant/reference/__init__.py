"""The rules reference: articles that are built from a pack, and retrieval over them."""
