from django.http import HttpRequest, JsonResponse
from ninja import Router

from battles.api.map_schemas import RECIPE, WHOLE_MAP
from battles.api.refusals import only_parameters, posted_json
from battles.api.schemas import REFUSALS, Errors
from battles.maps.document import parse_recipe, write_map
from battles.maps.generator import generate

router = Router(tags=["Maps"])
GENERATE = {
    "requestBody": {
        "required": True,
        "content": {
            "application/json": {
                "schema": RECIPE,
                "example": {"style": "riverlands", "size": "small", "seed": 7},
            }
        },
    },
    "responses": {200: {"content": {"application/json": {"schema": WHOLE_MAP}}}},
}


@router.post("/maps/generate", response={200: dict, REFUSALS: Errors}, openapi_extra=GENERATE)
def generate_map(request: HttpRequest) -> JsonResponse:
    """The same style, size and seed always give the same map."""
    only_parameters(request)
    map = generate(parse_recipe(posted_json(request)))
    return JsonResponse(write_map(map), json_dumps_params={"separators": (",", ":")})
