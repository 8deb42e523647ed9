"""A Narrator at the control view, with the other seats played by `layon.client`."""

from contextlib import AsyncExitStack, asynccontextmanager

from playwright.async_api import expect

from layon.client import Client, open_table


def button(scope, name, exact=True):
    return scope.get_by_role("button", name=name, exact=exact)


class ControlView:
    def __init__(self, page):
        self.page = page
        self.bar = page.get_by_role("banner")
        self.main = page.get_by_role("main")
        self.dialog = page.locator("dialog[open]").last
        self.log = page.get_by_role("region", name="Log")

    async def tab(self, name):
        await button(self.page.get_by_role("navigation"), name).click()

    def scene(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    async def submit(self, verb):
        """Send the topmost dialog's form, and wait until it is accepted."""
        form = await self.dialog.element_handle()
        await button(self.dialog.locator(".send"), verb).click()
        await form.wait_for_element_state("hidden")

    async def close(self):
        shown = await self.dialog.element_handle()
        await button(self.dialog, "Close").click()
        await shown.wait_for_element_state("hidden")

    async def character(self, name):
        await self.tab("Characters")
        await self.main.locator(".tile").filter(has=self.page.get_by_text(name, exact=True)).click()

    async def type_in(self, name, *counts):
        await self.page.get_by_role("form", name="Add a character").get_by_label("Name").fill(name)
        for count in counts:
            await self.page.keyboard.press("Tab")
            await self.page.keyboard.type(str(count))
        await self.page.keyboard.press("Enter")

    async def link(self):
        return await self.dialog.get_by_label("Link", exact=True).input_value()

    async def answer_for(self, name):
        await button(self.page, f"Answer for {name}", exact=False).click()
        await expect(self.dialog).to_have_accessible_name(f"For {name}")
        return self.dialog


class Hall:
    """A table, with a second socket on the Narrator's seat through which tests set up and look."""

    def __init__(self, url, table, staff, stack):
        self.url, self.code, self.token, self.staff = url, table.code, table.token, staff
        self.ids, self.tokens = {}, {}
        self._stack = stack

    async def add(self, name, physical=5, **sheet):
        traits = {"physical": physical, "social": 3, "mental": 3}
        added = await self.staff.do("character.add", sheet={"name": name, "traits": traits, **sheet})
        self.ids[name], self.tokens[name] = added["character"], added["token"]

    async def seat(self, token):
        return await self._stack.enter_async_context(Client(self.url, token, timeout=15))

    async def player(self, name):
        return await self.seat(self.tokens[name])

    async def brawl(self, name, *members):
        opened = await self.staff.do("scene.open", name=name, characters=[self.ids[one] for one in members])
        return opened["scene"]

    def character(self, name):
        return self.staff.view[f"character/{self.ids[name]}"]

    def sheet(self, name):
        return self.character(name)["sheet"]

    def physical(self, name):
        return len(self.sheet(name)["traits"]["physical"])

    async def until(self, predicate):
        return await self.staff.wait_for(predicate)

    async def answer(self, name, kind, value):
        [prompt] = await self.until(lambda: self.staff.prompts(kind=kind, character=self.ids[name]))
        await self.staff.answer(prompt, value)

    async def point(self, name, *targets, **pick):
        await self.answer(name, "point", {"targets": [self.ids[one] for one in targets], **pick})

    async def control_view(self, screens, size):
        return ControlView(await screens.open(f"{self.url}/narrate#{self.token}", size))


@asynccontextmanager
async def open_hall(url, **rules):
    table = await open_table(url, "Elysium", rules=rules)
    async with AsyncExitStack() as stack:
        yield Hall(url, table, await stack.enter_async_context(Client(url, table.token, timeout=15)), stack)
