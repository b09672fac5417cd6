"""Names and titles: cleaning, masking and making them up. Pure."""
