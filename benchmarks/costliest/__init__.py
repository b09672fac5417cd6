"""What one caller can make the server do: each route's and command's worst, and a flood of them."""
