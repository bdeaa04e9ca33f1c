"""How the stand-in says no: to the bot in Discord's codes, and to a person in words."""

from enum import Enum

from bot.practice.records import Json


class Code(Enum):
    """An HTTP status and Discord's error code."""

    UNAUTHORIZED = 401, 0
    NOT_IN_THE_PRACTICE_ROOM = 404, 0
    UNKNOWN_CHANNEL = 404, 10003
    UNKNOWN_MEMBER = 404, 10007
    UNKNOWN_MESSAGE = 404, 10008
    UNKNOWN_ROLE = 404, 10011
    UNKNOWN_USER = 404, 10013
    UNKNOWN_EMOJI = 404, 10014
    UNKNOWN_WEBHOOK = 404, 10015
    UNKNOWN_INTERACTION = 404, 10062
    EXPLICIT_CONTENT_CANNOT_BE_SENT = 400, 20009
    MAXIMUM_NUMBER_OF_EMOJIS_REACHED = 400, 30008
    OPENING_DIRECT_MESSAGES_TOO_FAST = 400, 40003
    ALREADY_ACKNOWLEDGED = 400, 40060
    MISSING_ACCESS = 403, 50001
    CANNOT_SEND_AN_EMPTY_MESSAGE = 400, 50006
    CANNOT_SEND_MESSAGES_TO_THIS_USER = 403, 50007
    MISSING_PERMISSIONS = 403, 50013
    CANNOT_EXECUTE_ACTION_ON_THIS_CHANNEL_TYPE = 400, 50024
    INVALID_WEBHOOK_TOKEN = 401, 50027
    INVALID_FORM_BODY = 400, 50035
    THREAD_IS_ARCHIVED = 400, 50083
    MESSAGE_ALREADY_HAS_A_THREAD = 400, 160004
    APPLICATION_FLAGGED_FOR_SPAM = 403, 20026
    FILE_UPLOADS_LIMITED_FOR_THIS_SERVER = 403, 400001


class ApiError(Exception):
    def __init__(self, code: Code, detail: str = "", errors: Json | None = None) -> None:
        words = code.name.replace("_", " ").capitalize()
        super().__init__(f"{words}: {detail}" if detail else words)
        self.status, self.code = code.value
        self.errors = errors


def invalid_field(path: str, message: str) -> ApiError:
    """Discord nests the complaint under each part of the field's dotted path."""
    errors: Json = {"_errors": [{"code": "INVALID", "message": message}]}
    for key in reversed(path.split(".")):
        errors = {key: errors}
    return ApiError(Code.INVALID_FORM_BODY, errors=errors)


class Declined(Exception):
    """Something that Discord's app would not let a person do. The page shows the message."""
