from tests.support.toy import match, path

__all__ = ["match", "path"]
