"""Wars and treaties between kingdoms, as saved."""

from pydantic import BaseModel


class Affairs(BaseModel):
    pass
