"""The WSGI app, where Vercel looks for it."""

from lexiguess.web import create_app

app = create_app()
