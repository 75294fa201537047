import mimetypes

from fastapi.testclient import TestClient

from namesakes import Downloader
from namesakes.web.access import access_for
from namesakes.web.app import create_app
from namesakes.web.workspace import Workspace


def test_scripts_keep_their_type_where_the_system_calls_them_text():
    mimetypes.add_type("text/plain", ".js")
    access = access_for("127.0.0.1", "a-long-enough-secret", ())
    app = create_app(access, Workspace(contacts=False, downloader=Downloader()))
    client = TestClient(
        app, "http://127.0.0.1", headers={"Authorization": f"Bearer {access.token}"}
    )
    assert client.get("/static/app.js").headers["Content-Type"].startswith("text/javascript")
