// Named here so that the bundle leaves out the rest of the library.
export { encode } from "uqr";
