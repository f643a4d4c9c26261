// Lists what axe-core finds wrong with the page.
async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id} at ${node.target}: ${node.failureSummary}`));
};
