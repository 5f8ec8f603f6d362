"""`base` touches nothing on disk, and is enough to print a file. `server` adds the installation."""
