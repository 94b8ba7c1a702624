// assets/catalogue.js is generated, so the type checker is told of it here.
declare module "*/catalogue.js" {
  const catalogue: Catalogue;
  export default catalogue;
}

// JSDoc cannot define a type by a list of itself. The other shared types are in typedefs.js.
type Child = Node | string | Absent | Child[];
type Pattern = string | { value: string } | { include: string } | Choice | Pattern[];
