"""What every route and socket shares: limits, requests, answers and outboxes."""
