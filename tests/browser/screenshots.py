"""Screenshots of our own page, and the ways in which a player gives one to it."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player

_TRANSFER = """(base64) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
    transfer.items.add(new File([bytes], "screenshot.png", { type: "image/png" }));
    return transfer;
}"""

_COPY = """({ files: [file] }) => navigator.clipboard.write([new ClipboardItem({ "image/png": file })])"""

# What Android does when an image is shared to an installed site.
_SHARE = """async ({ files }) => {
    const manifest = document.querySelector("[rel=manifest]").href;
    const { action, method, enctype, params } = (await (await fetch(manifest)).json()).share_target;
    const form = Object.assign(document.createElement("form"), { action: new URL(action, manifest), method, enctype });
    form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files }));
    document.body.appendChild(form).submit();
}"""


def screenshot_of(browser, address, size=PHONE, **options):
    player = Player.arrive(browser, size, address, device_scale_factor=2, **options).open("")
    player.page.evaluate("document.fonts.ready.then(() => document.querySelector('.scroller').scrollTo(0, 0))")
    image = player.page.screenshot()
    player.page.context.close()
    return image


def opened(content):
    return Image.open(io.BytesIO(content))


def transfer_of(player, content):
    return player.page.evaluate_handle(_TRANSFER, base64.b64encode(content).decode())


def read(player):
    """Until the screenshot just given is read or refused."""
    expect(player.find(".banner.news")).to_have_count(0)
    return player.settled()


def choose(player, content, button="Read a screenshot", kind="png"):
    with player.page.expect_file_chooser() as chooser:
        player.page.get_by_role("button", name=button, exact=True).click()
    chooser.value.set_files({"name": f"screenshot.{kind}", "mimeType": f"image/{kind}", "buffer": content})
    return read(player)


def copy(player, content):
    transfer_of(player, content).evaluate(_COPY)
    return player


def drop(player, content):
    event = {"dataTransfer": transfer_of(player, content)}
    player.find("main").dispatch_event("dragover", event)
    expect(player.find(".drop-target")).to_be_visible()
    player.find("main").dispatch_event("drop", event)
    return read(player)


def share(player, content):
    with player.page.expect_navigation():
        transfer_of(player, content).evaluate(_SHARE)
