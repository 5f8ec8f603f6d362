"""The host's page: how the installation is doing, and a backup to take away."""
