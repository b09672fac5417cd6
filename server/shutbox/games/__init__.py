"""What tables and parties share."""
