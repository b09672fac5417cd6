"""What a person sends to their other device, which the server holds briefly and can't read."""
