"""To be deleted once its importers have moved."""

from grader.sandbox.host.outcomes import remote_error
from grader.sandbox.link.proxies import RemoteObject, type_name

__all__ = ["RemoteObject", "remote_error", "type_name"]
