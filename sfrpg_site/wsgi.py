import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sfrpg_site.settings.server")
application = get_wsgi_application()
