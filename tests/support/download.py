#!/usr/bin/python3
"""download.py FILE pnpgen preview ...: runs a preview, and saves the PDF that its page would download."""
import http.client
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit


def download(command: list[str]) -> bytes:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        try:
            assert preview.stdout is not None
            address = urlsplit(preview.stdout.readline().strip())
            if address.hostname != "127.0.0.1":
                sys.exit("the first line is no address on this computer")

            connection = http.client.HTTPConnection(address.netloc, timeout=60)
            connection.request("POST", f"{address.path}print", headers={"Origin": f"http://{address.netloc}"})
            reply = connection.getresponse()
            if reply.status != 200:
                sys.exit(reply.read().decode())
            return reply.read()
        finally:
            preview.terminate()


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(download(sys.argv[2:]))
