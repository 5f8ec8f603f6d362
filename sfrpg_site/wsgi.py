import os

import django
from django.core.wsgi import get_wsgi_application

from sfrpg_site import static_files
from sfrpg_site.head_requests import without_head_bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sfrpg_site.settings.server")
django.setup()
static_files.collect()
application = without_head_bodies(get_wsgi_application())
