"""The backup that a server makes of itself each day, and how full its disks are."""
