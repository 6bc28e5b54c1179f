"""Talks to yaml-language-server, which is what VS Code's YAML extension runs."""

import json
import subprocess
import threading
from contextlib import contextmanager
from itertools import count

from support.games import find_program

CURSOR = "‸"
_OFFLINE = {"schemaStore": {"enable": False}, "kubernetesCRDStore": {"enable": False}}
_PATIENCE = 300  # a server that hangs is stopped, so that the test fails


@contextmanager
def language_server(folder):
    """A server that has the folder open, with the folder's own settings."""
    command = [find_program("yaml-language-server", "run `npm install`"), "--stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        watchdog = threading.Timer(_PATIENCE, process.kill)
        watchdog.start()
        try:
            yield Client(process, folder)
        finally:
            watchdog.cancel()
            process.kill()


class Client:
    def __init__(self, process, folder):
        self.process, self.folder, self.ids = process, folder, count(1)
        schemas = json.loads((folder / ".vscode/settings.json").read_bytes())["yaml.schemas"]
        self.settings = {"schemas": schemas, "validate": True, "completion": True, "hover": True, **_OFFLINE}
        folders = [{"uri": folder.as_uri(), "name": folder.name}]
        abilities = {"workspace": {"configuration": True}}
        self.ask("initialize", rootUri=folder.as_uri(), workspaceFolders=folders, capabilities=abilities)
        self.send(method="initialized", params={})
        self.wait(lambda message: message.get("method") == "workspace/configuration")
        self.ask("yaml/get/all/jsonSchemas", by_position=[folder.as_uri()])

    def completions(self, file, text):
        """What is offered at the cursor, each with its description."""
        document = self.open(file, text.replace(CURSOR, ""))
        lines = text[: text.index(CURSOR)].split("\n")
        place = {"line": len(lines) - 1, "character": len(lines[-1])}
        items = self.ask("textDocument/completion", textDocument=document, position=place)["items"]
        return {item["label"]: str(item.get("documentation", "")) for item in items}

    def problems(self, texts):
        """What is marked in each of these files, which have not been opened before. Sound ones are left out."""
        waiting, found = {self.open(file, text)["uri"]: file for file, text in texts.items()}, {}
        while waiting:
            published = self.wait(lambda message: message.get("params", {}).get("uri") in waiting)["params"]
            found[waiting.pop(published["uri"])] = [problem["message"] for problem in published["diagnostics"]]
        return {file: messages for file, messages in found.items() if messages}

    def open(self, file, text):
        document = {"uri": (self.folder / file).as_uri()}
        content = {"languageId": "yaml", "version": next(self.ids), "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": document | content})
        return document

    def ask(self, method, by_position=None, **params):
        self.send(id=(id := next(self.ids)), method=method, params=by_position or params)
        return self.wait(lambda message: message.get("id") == id and "method" not in message)["result"]

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait(self, is_wanted):
        while True:
            length = int(self.process.stdout.readline().partition(b":")[2])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(length))
            if message.get("method") == "workspace/configuration":
                sections = [item["section"] for item in message["params"]["items"]]
                self.send(id=message["id"], result=[self.settings if name == "yaml" else {} for name in sections])
            if is_wanted(message):
                return message
