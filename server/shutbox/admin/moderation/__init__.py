"""What admins do about trouble: removing, blocking, and masking words."""
