import { nativeModule } from "../bridge";

/** A manifest, and what errors call it. */
export interface Source {
  name: string;
  text: string;
  /** Nobody named it, so it is passed over if it is no manifest. */
  isFromFolder?: boolean;
}

interface Typegen {
  /** One module with the types of every CustomResourceDefinition in `sources`. */
  customResourceTypes(sources: Source[], packageName: string): string;
  /** Source text by module path, from the JSON of OpenAPI's `components.schemas`. */
  builtInTypes(schemas: string): Record<string, string>;
}

/** The type generator of src/typegen. */
export const typegen: Typegen = nativeModule<Typegen>("typegen");
