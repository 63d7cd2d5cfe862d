/** A chain of so many edges in each form, by the name of its file. */
export function longGraphs(count: number): Record<string, string> {
  const edges = (write: (from: string, to: string) => string): string[] =>
    Array.from({ length: count }, (_, nth) => write(`n${nth}`, `n${nth + 1}`));
  return {
    "list.json": `[${edges((from, to) => `["${from}", "${to}", 2]`).join(", ")}]`,
    "dict.json": `{${edges((from, to) => `"${from}": {"${to}": 2}`).join(", ")}}`,
    "links.json": `{"nodes": [${edges((id) => `{"id": "${id}"}`).join(", ")}], "links": [{"source": "n0", "target": "n1"}]}`,
    "edges.csv": `from,to,cost\n${edges((from, to) => `${from},${to},2\n`).join("")}`,
    "graph.dot": `digraph { ${edges((from, to) => `${from} -> ${to}`).join("; ")} }`,
    "graph.txt": `pathrace: 3\nh1: ${edges((node) => `${node}=1`).join(", ")}\n${edges((from, to) => `${from} -> ${to}\n`).join("")}`,
  };
}
