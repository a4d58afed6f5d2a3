"""The Web Push protocol: the server's key (RFC 8292), encryption (RFC 8291) and the request."""

import hashlib
import hmac
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Literal

import http_ece
import httpx
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from casenight.engine.errors import Malformed
from casenight.notify.wording import Notification
from casenight.storage.pushes import Subscription

Outcome = Literal["sent", "dead", "refused", "try_again"]

_CURVE = ec.SECP256R1()
_AUTH_BYTES = 16
_SIGNED_FOR_SECONDS = 12 * 3600


def read_keys(public_key: str, auth: str) -> tuple[bytes, bytes]:
    """A browser's two keys, from the base64 in which it gives them."""
    try:
        point, secret = urlsafe_b64decode(public_key + "=="), urlsafe_b64decode(auth + "==")
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, point)
        if len(secret) == _AUTH_BYTES:
            return point, secret
    except ValueError:
        pass
    raise Malformed("Those are not the keys of a push subscription.", "bad_subscription")


class WebPush:
    def __init__(self, site_secret: str) -> None:
        """The key follows from the store's secret: the same at each node, and after a restore."""
        seed = hmac.digest(site_secret.encode(), b"web push", hashlib.sha256)
        # 31 bytes are always below the curve's order.
        key = ec.derive_private_key(int.from_bytes(seed[:31]) + 1, _CURVE)
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()
        self._vapid = Vapid(key, conf={"no-strict": True})

    async def post(
        self, http: httpx.AsyncClient, to: Subscription, notification: Notification
    ) -> Outcome:
        body = http_ece.encrypt(
            msgspec.json.encode(notification),
            private_key=ec.generate_private_key(_CURVE),
            dh=to.public_key,
            auth_secret=to.auth,
        )
        expiry = int(time.time()) + _SIGNED_FOR_SECONDS
        headers = {
            **self._vapid.sign({"aud": to.service, "sub": f"https://{to.site}", "exp": expiry}),
            "Content-Encoding": "aes128gcm",
            "TTL": str(notification.lasts),
            # It replaces an undelivered one about the same table. The code lets people in, so
            # the push service sees only a keyed hash of it.
            "Topic": hmac.digest(to.auth, notification.url.encode(), hashlib.sha256)[:16].hex(),
        }
        try:
            async with http.stream("POST", to.endpoint, content=body, headers=headers) as answer:
                status = answer.status_code
        except (httpx.TransportError, httpx.InvalidURL):
            return "try_again"
        if status < 300:
            return "sent"
        if status in (404, 410):
            return "dead"
        return "try_again" if status == 429 or status >= 500 else "refused"
