import { answer, api } from "../api/client.ts";

export const readProject = (name: string) => answer(api.GET("/v1/projects/{name}", { params: { path: { name } } }));
