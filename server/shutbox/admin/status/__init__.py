"""How the server is, how much has been played, and what is going on."""
