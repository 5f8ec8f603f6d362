"""Starting, configuring and archiving a campaign."""
