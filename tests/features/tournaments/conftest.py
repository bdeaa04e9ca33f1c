import pytest

from bot.values.catalogues import locales
from bot.values.language import speaking


@pytest.fixture(params=locales())
def every_language(request):
    with speaking(request.param):
        yield
