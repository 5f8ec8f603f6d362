import os

import django
from django.core.wsgi import get_wsgi_application

from sfrpg_site import static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sfrpg_site.settings.server")
django.setup()
static_files.collect()
application = get_wsgi_application()
