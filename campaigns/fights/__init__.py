"""A fight: its order, its turns and its attacks."""
