"""Looking after a server: what `/admin` and the commands show and do, and the daily backup."""
