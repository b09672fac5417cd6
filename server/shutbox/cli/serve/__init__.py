"""`shutbox serve`, and the processes that it runs."""
