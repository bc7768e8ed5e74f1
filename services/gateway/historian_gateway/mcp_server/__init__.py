"""The health tools over MCP."""

from historian_gateway.mcp_server.routes import router

__all__ = ["router"]
