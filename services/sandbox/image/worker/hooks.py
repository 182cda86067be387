"""Every change that the worker makes to matplotlib goes through here, so that it is easy to find."""


def replace(owner: object, name: str, value: object) -> None:
    if not hasattr(owner, name):
        raise AttributeError(f"This version of matplotlib has no {name}. Install the one in requirements.txt.")
    setattr(owner, name, value)
