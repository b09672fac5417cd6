"""The protocol of a party, where everyone plays at once."""
