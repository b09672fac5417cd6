"""What anyone reports to the admins."""
