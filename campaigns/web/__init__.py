"""What all of a campaign's views share."""
