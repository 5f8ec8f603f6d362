"""What a GM grants and approves."""
