"""A person's devices, and the keys that sign them in."""

from collections.abc import Callable, Collection, Iterable

from msgspec.structs import replace

from shutbox.people.rules.news import SignOut
from shutbox.people.rules.state import Debt, Draft, Key, Person, SignedIn
from shutbox_protocol.errors import CloseCode, FinalRefusal, Refusal

KEY_MS = 600_000
MAX_OPEN_KEYS = 5
MAX_DEVICES = 30


class SignedOut(FinalRefusal):
    close_code = CloseCode.SIGNED_OUT

    def __init__(self, message: str = "This device has been signed out.") -> None:
        super().__init__("not_allowed", f"{message} Use a new secret.", "signed_out")


def wrong_key() -> Refusal:
    message = "That key has been used, replaced or cancelled, or is too old. Make a new one."
    return Refusal("not_allowed", message, "wrong_key")


def open_keys(person: Person, now: int) -> list[str]:
    """The one-time keys that would work."""
    one_time = ((digest, key) for digest, key in person.keys.items() if not key.is_lasting)
    return [digest for digest, key in one_time if abs(now - key.stored_at) < KEY_MS]


def lasting_keys(person: Person) -> list[str]:
    """Two people who were joined may have had one each."""
    return [digest for digest, key in person.keys.items() if key.is_lasting]


def add_key(draft: Draft, digest: str, device: str, *, is_lasting: bool) -> None:
    one_time, lasting = open_keys(draft.state, draft.now), lasting_keys(draft.state)
    kept = one_time if is_lasting else [*lasting, *one_time[1 - MAX_OPEN_KEYS :]]
    keys = {each: draft.state.keys[each] for each in kept}
    draft.set(keys=keys | {digest: Key(is_lasting, device, draft.now)})


def cancel_keys(draft: Draft, is_cancelled: Callable[[str, Key], bool]) -> None:
    """Only one-time keys can be cancelled."""
    keys = draft.state.keys.items()
    draft.set(keys={d: key for d, key in keys if key.is_lasting or not is_cancelled(d, key)})


def require_key(person: Person, digest: str, now: int) -> Key:
    if digest not in (*open_keys(person, now), *lasting_keys(person)):
        raise wrong_key()
    return person.keys[digest]


def sign_in(draft: Draft, device: str, system: str, digest: str) -> None:
    """A device that is in already may ask again. A lasting key always finds room."""
    devices = draft.state.devices
    if device in devices:
        return
    key = require_key(draft.state, digest, draft.now)
    if len(devices) >= MAX_DEVICES and not key.is_lasting:
        message = f"A person can have {MAX_DEVICES} devices. Sign one of them out first."
        raise Refusal("not_allowed", message, "too_many_devices")
    cancel_keys(draft, lambda other, _: other == digest)
    add_device(draft, device, system)


def add_device(draft: Draft, device: str, system: str) -> None:
    """The one that was used longest ago makes way."""
    if device not in (devices := draft.state.devices):
        draft.set(devices=devices | {device: SignedIn(system, draft.now, draft.now)})
        if len(devices) >= MAX_DEVICES:
            sign_out(draft, min(devices, key=lambda each: devices[each].used_at))


def sign_out(draft: Draft, device: str) -> None:
    person = draft.state
    if device not in person.devices:
        raise Refusal("not_found", "No such device is signed in.")
    if len(person.devices) == 1 and not lasting_keys(person):
        message = "This is the last device. Make a lasting key first, or there is no way back in."
        raise Refusal("wrong_phase", message, "last_device")
    draft.set(devices={other: it for other, it in person.devices.items() if other != device})
    cancel_keys(draft, lambda _, key: key.made_by == device)  # It could let itself back in.
    draft.owe(*farewells(person, [device], draft.now))


def covered_by(person: Person, order: SignOut) -> list[str]:
    return [
        device
        for device, it in person.devices.items()
        if order.only == device
        or (order.only is None and it.since <= order.at and it.used_at >= order.used_since)
    ]


def sign_out_all(draft: Draft, devices: Collection[str]) -> None:
    """For someone on a roster, whose card or teacher can always let them back in."""
    person = draft.state
    draft.set(devices={other: it for other, it in person.devices.items() if other not in devices})
    draft.owe(*farewells(person, devices, draft.now))


def replace_card(draft: Draft, digest: str) -> None:
    sign_out_all(draft, draft.state.devices)
    add_key(draft, digest, "", is_lasting=True)


def note_use(draft: Draft, device: str, system: str, renewed_keys: Iterable[str]) -> None:
    person = draft.state
    renewed = {
        digest: replace(person.keys[digest], stored_at=draft.now)
        for digest in renewed_keys
        if digest in person.keys
    }
    old = person.devices[device]
    signed_in = replace(old, system=system or old.system, used_at=draft.now)
    draft.set(devices=person.devices | {device: signed_in}, keys=person.keys | renewed)


def notice(device: str, now: int) -> Debt:
    """It has every instance check the device's sockets. The time tells it from an earlier one."""
    return Debt("sockets", device, f"{device} {now}".encode())


def farewells(person: Person, devices: Collection[str], now: int) -> list[Debt]:
    """A first device would be its old `player` again once the person expired, so it is barred."""
    bars = [Debt("pointer", device, b"") for device in devices if device in person.players]
    return [*bars, *(notice(device, now) for device in devices)]
