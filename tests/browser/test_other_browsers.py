"""One whole journey in Firefox and in WebKit, on a real server. scripts/test-browsers runs it."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.conftest import PASSWORD
from tests.pdf_tools import page_texts
from tests.sfrpg_site.cli.processes import serving

pytestmark = pytest.mark.other_browsers

READ_FILE = """const done = arguments[1];
fetch(arguments[0]).then((reply) => reply.arrayBuffer()).then((bytes) => done([...new Uint8Array(bytes)]));"""


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("pdfjs.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(_downloads, *arguments):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def webkit_without_popovers(downloads):
    """As Safari 16.4 is."""
    return webkit(downloads, "--features=-PopoverAttribute")


class Person:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 30, 0.1, [WebDriverException]).until

    def find(self, xpath):
        return self.until(
            lambda driver: next(
                (each for each in driver.find_elements(By.XPATH, xpath) if each.is_displayed()), None
            ),
            xpath,
        )

    def sees(self, text):
        read = "return document.readyState === 'complete' ? document.body.innerText : ''"
        try:
            self.until(lambda driver: text in driver.execute_script(read))
        except TimeoutException:
            pytest.fail(f"{text!r} is not in {self.driver.execute_script(read)!r}")
        assert not self.driver.find_element(By.ID, "script-fault").is_displayed()

    def press(self, words, tag="*[self::a or self::button or self::label]"):
        element = self.find(f'//{tag}[starts-with(normalize-space(), "{words}")]')
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def type(self, name, text):
        self.find(f'//*[@name="{name}"]').send_keys(text)

    def sign_up(self, username):
        self.press("Create an account")
        self.sees("Password again")
        for name, text in {"username": username, "password1": PASSWORD, "password2": PASSWORD}.items():
            self.type(name, text)
        self.press("Create account")


@pytest.mark.parametrize("launch", [firefox, webkit, webkit_without_popovers])
def test_from_an_invitation_to_a_printed_sheet(launch, tmp_path):
    with serving(tmp_path / "data") as server, launch(tmp_path) as driver:
        site, person = f"http://127.0.0.1:{server.port}", Person(driver)
        driver.set_window_size(500, 900)

        def sign_out():
            driver.get(f"{site}/account/")
            person.press("Sign out")
            person.sees("Create an account")

        def change_to(username):
            sign_out()
            driver.get(f"{site}/account/sign-in/")
            person.type("username", username)
            person.type("password", PASSWORD)
            person.press("Sign in", "button")
            person.sees("Far Arm")

        driver.get(site)
        person.sign_up("gm")
        person.sees("New character")
        driver.get(f"{site}/campaigns/")
        person.type("name", "Far Arm")
        person.press("Start", "button")
        person.sees("No crew yet")
        board = driver.current_url
        driver.get(f"{board}people/")
        person.find(
            '//form[contains(@action, "/invitations/") and contains(@class, "inline-form")]//button'
        ).click()
        invitation = person.find('//*[contains(@value, "/join/") or contains(text(), "/join/")]')
        address = invitation.get_attribute("value") or invitation.text
        sign_out()

        driver.get(address)
        person.sign_up("pia")
        person.sees("No crew yet")
        person.press("New character")
        person.sees("Step 1")
        person.type("name", "Tam Okoro")
        person.until(
            lambda _: "Tam Okoro" in driver.find_element(By.ID, "live-sheet").get_attribute("textContent")
        )
        assert driver.execute_script("return 'popover' in document.body") == (
            launch is not webkit_without_popovers
        )
        assert not driver.find_element(By.ID, "steps").is_displayed()
        person.press("Step 1")
        person.find('//nav[@id="steps"]//a[contains(., "Species")]').click()
        person.sees("Choose a species")
        person.find('//label[.//input[@value="human"]]').click()
        person.until(
            lambda _: "Human" in driver.find_element(By.ID, "live-sheet").get_attribute("textContent")
        )
        person.press("Finish for me")
        person.sees("Filled in")
        sheet = driver.current_url
        person.press("HP")
        person.find('//span[contains(@class, "explanation")][contains(., "Durability")]')
        person.find("//h1").click()
        person.press("Submit for approval")
        person.sees("waiting for the GM")

        change_to("gm")
        driver.get(board)
        person.press("Review")
        person.press("Approve", "button")
        person.sees("Tam Okoro is approved")
        driver.get(f"{board}table/")
        person.type("amount", "3")
        person.press("Lethal damage")
        person.sees("Took 3")

        change_to("pia")
        driver.get(f"{sheet}play/")
        person.type("amount", "4")
        person.press("Lethal damage")
        person.sees("Took 4")
        person.find('//*[@id="best"]//a').click()
        person.find('//*[@id="roll"]')
        person.press("Roll ", "button")
        person.find('//*[@id="result"]/*')

        person.press("More")
        person.press("Print")
        person.sees("Download PDF")
        if launch is firefox:
            person.press("Download PDF")
            pdf = person.until(lambda _: next((each.read_bytes() for each in tmp_path.glob("*.pdf")), None))
        else:  # its driver cannot take a download
            pdf = bytes(
                person.until(lambda _: driver.execute_async_script(READ_FILE, f"{sheet}print/a4.pdf"))
            )
        assert all(text in page_texts(pdf)[0] for text in ("Tam Okoro", "Approved"))

        has_copy = "caches.match(arguments[0]).then((copy) => arguments[1](Boolean(copy)))"
        person.until(
            lambda _: driver.execute_async_script(has_copy, sheet.replace("/characters/", "/offline/"))
        )
        server.process.kill()
        driver.get(sheet)
        person.find('//p[contains(., "This copy is from")]')
        assert person.find("//h1").text == "Tam Okoro"
