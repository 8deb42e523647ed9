"""The Starlette app: routes, pages, headers and the socket's way in and out."""
