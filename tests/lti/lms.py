"""An LMS on loopback, at Canvas's and Moodle's addresses.

lti1p3platform writes and signs its launches, and checks the site's tokens and replies. This file gives that
library what it leaves to its host: people, a gradebook, and HTTP.
"""

import socket
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape
from types import SimpleNamespace
from urllib.parse import urlencode

import jwt
import uvicorn
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from lti1p3platform.exceptions import LineItemNotFoundException, LtiException
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

from tests.web.hosting import until

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"
LEARNER, TEACHER = [f"{ROLE}#Learner"], [f"{ROLE}#Instructor"]
ASSISTANT = [*TEACHER, f"{ROLE}/Instructor#TeachingAssistant"]
CLIENT, DEPLOYMENT, COURSE = "10000000000042", "7:8865aa05", "course-1"
PAGE_SIZE = 2


@cache
def key_pair(name):
    """The private and the public PEM of the key that has this name."""
    key = rsa.generate_private_key(65537, 2048)
    pem, forms = serialization.Encoding.PEM, serialization.PrivateFormat
    private = key.private_bytes(pem, forms.PKCS8, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return private.decode(), public.decode()


@dataclass
class User:
    id: str
    name: str
    roles: list
    sid: str | None = None
    email: str | None = None
    custom: dict = field(default_factory=dict)
    status: str = "Active"
    listed_as: list | None = None


class Lms(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, url, issuer):
        self.url = url
        self.users = {}
        self.links = {}
        self.scores = []
        """Every score that was taken, in order, with its link's number."""
        self.failing = {}
        """A status for each path that ends so."""
        self.refused_users = set()
        self.requests = []
        private, public = key_pair("lms")
        self._registration = (
            Registration().set_iss(issuer).set_client_id(CLIENT).set_deployment_id(DEPLOYMENT)
        )
        self._registration.set_platform_private_key(private).set_platform_public_key(public)
        self._jwt_verify_options = {"verify_aud": False, "require": ["iss", "aud", "iat", "exp"]}

    def get_registration_by_params(self, **_):
        return self._registration

    def install(self, key):
        """Take the JSON that `grade lti setup canvas` prints."""
        placements = {each["placement"]: each for each in key["extensions"][0]["settings"]["placements"]}
        self._registration.set_oidc_login_url(key["oidc_initiation_url"]).set_launch_url(
            key["target_link_uri"]
        )
        self._registration.set_deeplink_launch_url(placements["assignment_selection"]["target_link_uri"])
        self._registration.set_tool_key_set({"keys": [key["public_jwk"]]})
        self.scopes = key["scopes"]

    def add(self, user, name="", roles=LEARNER, **details):
        self.users[user] = User(user, name or f"Person {user}", roles, **details)
        return self.users[user]

    def login_url(self, user, link="course"):
        """`link` is a link's number, `course` for the course's menu, or `choose` to make a link."""
        login = _Login(None, self)
        login.set_lti_message_hint(link=link)
        if link == "choose":
            login.set_deeplinking_launch_url()
        return login.initiate_login(user)

    def launch(self, query, claims=None, seconds=300):
        """The form that answers the site's authentication request."""
        user, link = self.users[query["login_hint"]], query["lti_message_hint"]
        assert query["redirect_uri"] == self._registration.get_launch_url()
        launch = _Launch(SimpleNamespace(get_data=query), self).set_id_token_expiration(seconds)
        launch.set_user_data(user.id, user.roles, user.name, user.email)
        launch.set_launch_context_claim(COURSE, context_title="Machine learning, autumn")
        launch.set_resource_link_claim(link)
        launch.set_custom_parameters_claim({**user.custom, **self.links.get(link, {}).get("custom", {})})
        column = self.column_url(link) if link in self.links else None
        launch.set_ags(f"{self.url}/columns?type_id=1", column, allow_creating_lineitems=False)
        launch.set_nrps(f"{self.url}/members?limit={PAGE_SIZE}")
        if link == "choose":
            launch.set_dl(f"{self.url}/chosen", extra_data={"for": "the LMS"})
        launch.set_extra_claims({f"{CLAIM}lis": {"person_sourcedid": user.sid}, **(claims or {})})
        return launch.lti_launch()

    def take_link(self, reply):
        [item] = self.validate_deeplinking_resp({"JWT": reply})
        number = str(len(self.links) + 1)
        self.links[number] = item
        return number

    def column_url(self, link):
        return f"{self.url}/columns/{link}?type_id=1"

    def grades(self, link="1"):
        """What the gradebook now shows in a link's column, by user."""
        cells = {score["userId"]: score.get("scoreGiven") for number, score in self.scores if number == link}
        return {user: score for user, score in cells.items() if score is not None}


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, link):
        self._lti_message_hint = link

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class _Grades(AssignmentsGradesService):
    find_lineitem = create_lineitem = update_lineitem = delete_lineitem = get_results = None

    def find_lineitems(self, **_):
        lms = self.platform_config
        columns = [{"id": lms.column_url(link), **item["lineItem"]} for link, item in lms.links.items()]
        return {"content": columns, "has_next": False}

    def update_score(self, line_item_id, score):
        lms = self.platform_config
        if line_item_id not in lms.links:
            raise LineItemNotFoundException
        if score["userId"] in lms.refused_users or score["userId"] not in lms.users:
            return UpdateScoreStatus.NOTAPPLIED
        earlier = [
            old for link, old in lms.scores if (link, old["userId"]) == (line_item_id, score["userId"])
        ]
        if earlier and _time_of(earlier[-1]) > _time_of(score):
            return UpdateScoreStatus.OLD_TIMESTAMP
        lms.scores.append((line_item_id, score))
        return UpdateScoreStatus.SUCCESS


def _time_of(score):
    return datetime.fromisoformat(score["timestamp"])


class _Members(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context(id=COURSE, label="ML", title="Machine learning, autumn")

    def get_member_data_page(self, limit, page=1):
        users = list(self.platform_config.users.values())
        members = [
            {
                "user_id": user.id,
                "roles": user.listed_as or user.roles,
                "name": user.name,
                "email": user.email,
                "lis_person_sourcedid": user.sid,
                "status": user.status,
            }
            for user in users[(page - 1) * limit : page * limit]
        ]
        return {"content": members, "has_next": page * limit < len(users)}


def _for_library(request, body=None):
    query = {name: int(value) for name, value in request.query_params.items()}
    return SimpleNamespace(method=request.method, headers=request.headers, get_data=query, json=body)


def _application(lms):
    app = FastAPI()

    @app.middleware("http")
    async def fail(request, call_next):
        lms.requests.append(request.url.path)
        asked = f"{request.url.path}?{request.url.query}".rstrip("?")
        for end, status in lms.failing.items():
            if asked.endswith(end) or request.url.path.endswith(end):
                return Response("Down for maintenance", status)
        return await call_next(request)

    @app.get("/api/lti/security/jwks")
    @app.get("/mod/lti/certs.php")
    def keys():
        return lms.get_jwks()

    @app.post("/login/oauth2/token")
    @app.post("/mod/lti/token.php")
    async def token(request: Request):
        form = dict(await request.form())
        try:
            assert form["scope"] in lms.scopes
            claims = lms.tool_validate_and_decode(form["client_assertion"])
            assert (claims["iss"], claims["sub"], claims["aud"]) == (CLIENT, CLIENT, str(request.url))
            return lms.get_access_token(form)
        except (LtiException, jwt.PyJWTError):
            return JSONResponse({"error": "invalid_client"}, 400)

    @app.get("/members")
    def members(request: Request):
        service = _Members(_for_library(request), lms, f"{lms.url}/members")
        reply = service.handle_resp(service.handle_get_members)
        following = reply.result and reply.result.pop("next", None)
        return JSONResponse(
            reply.result, reply.code, {"link": generate_next_link(following)} if following else {}
        )

    def grades(request, body=None):
        assert request.query_params["type_id"] == "1"
        return _Grades(_for_library(request, body), lms, f"{lms.url}/columns", allow_creating_lineitems=False)

    @app.get("/columns")
    def columns(request: Request):
        service = grades(request)
        reply = service.handle_resp(service.handle_get_lineitems)
        return JSONResponse(reply.result and reply.result["content"], reply.code)

    @app.post("/columns/{link}/scores")
    async def score(link: str, request: Request):
        assert request.headers["content-type"] == "application/vnd.ims.lis.v1.score+json"
        service = grades(request, await request.json())
        reply = service.handle_resp(service.handle_update_score, line_item_id=link)
        return JSONResponse({"message": reply.message}, reply.code)

    @app.get("/course")
    def course_page(user: str, link: str):
        address = escape(lms.login_url(user, link))
        frame = f'<iframe title="Tool" src="{address}" width="700" height="400"></iframe>'
        return HTMLResponse(f'<a href="{address}" target="_blank">New window</a>{frame}')

    @app.get("/api/lti/authorize_redirect")
    @app.get("/mod/lti/auth.php")
    def authorize(request: Request):
        form = lms.launch(dict(request.query_params))
        action = form.pop("launch_url")
        fields = "".join(f'<input type="hidden" name="{name}" value="{form[name]}">' for name in form)
        return HTMLResponse(
            f'<form method="post" action="{action}">{fields}</form><script>document.forms[0].submit()</script>'
        )

    @app.post("/chosen")
    async def chosen(request: Request):
        return HTMLResponse(f"<h1>Added link {lms.take_link((await request.form())['JWT'])}</h1>")

    return app


@contextmanager
def running_lms(issuer="https://canvas.instructure.com"):
    """It is called localhost, so to a browser it is another site than 127.0.0.1. Moodle is its own issuer."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://localhost:{listener.getsockname()[1]}"
        lms = Lms(url=url, issuer=issuer or url)
        lms.course_page = lambda user, link: f"{url}/course?{urlencode({'user': user, 'link': link})}"
        server = uvicorn.Server(uvicorn.Config(_application(lms), log_config=None, lifespan="off", ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        until(lambda: server.started)

        def stop():
            server.should_exit = True
            thread.join()

        lms.stop = stop
        try:
            yield lms
        finally:
            stop()
