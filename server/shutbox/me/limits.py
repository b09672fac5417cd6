"""What one address or person may ask of the routes under `/api/me`. A school of 600 meets none."""

from shutbox.web.limits import per_minute
from shutbox.web.token_bucket import Limit

# For an address
NEW_PEOPLE_AN_HOUR = 1500
ROSTER_PEOPLE_AN_HOUR = 3000
NEW_KEYS_AN_HOUR = 1500
NEW_DEVICES_AN_HOUR = 1500
WRONG_KEYS_A_MINUTE = 700
# For a person
OWN_KEYS_AN_HOUR = 60


class PeopleLimits:
    def __init__(self, are_on: bool) -> None:
        def per_hour(limit: int, what: str) -> Limit:
            message = f"Too many {what}: the limit is {limit} an hour. Try later."
            return Limit(limit / 3600, limit, message, are_on)

        self.new_people = per_hour(NEW_PEOPLE_AN_HOUR, "new people from your network")
        self.roster_people = per_hour(ROSTER_PEOPLE_AN_HOUR, "people for rosters from your network")
        self.new_keys = per_hour(NEW_KEYS_AN_HOUR, "new keys from your network")
        self.own_keys = per_hour(OWN_KEYS_AN_HOUR, "new keys for one person")
        self.new_devices = per_hour(NEW_DEVICES_AN_HOUR, "new devices from your network")
        self.wrong_keys = per_minute(WRONG_KEYS_A_MINUTE, "wrong keys", are_on)
