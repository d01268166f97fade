"""Asks an installed relbot a question over MCP: ask_over_mcp.py COMMAND QUESTION"""

import asyncio
import os
import sys

from mcp import Client, StdioServerParameters


async def ask(command: str, question: str) -> None:
    async with Client(StdioServerParameters(command=command, args=["mcp"], env=dict(os.environ))) as client:
        result = await client.call_tool("ask", {"question": question})
    print(result.structured_content["headline"])


asyncio.run(ask(*sys.argv[1:]))
