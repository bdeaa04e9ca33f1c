import pytest

from bot.values.language import locales, speaking


@pytest.fixture(params=locales())
def every_language(request):
    with speaking(request.param):
        yield
