"""The WSGI app, where Vercel and `flask run` look for it. `python app.py` does what `lexiguess serve` does."""

import sys

try:
    from lexiguess.cli import run
    from lexiguess.web import create_app
except ModuleNotFoundError as error:
    sys.exit(f'{error}. Install lexiguess first, with "pip install ." in this folder, or use "uv run app.py".')

if __name__ == "__main__":
    sys.exit(run(["serve", *sys.argv[1:]]))

app = create_app()
