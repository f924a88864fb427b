const path = require("node:path");
const MinimizerPlugin = require("minimizer-webpack-plugin");

const root = path.join(__dirname, "..");

/**
 * The settings that every bundle shares.
 * @param {string} name What `webpack --config-name` selects.
 * @returns {import("webpack").Configuration}
 */
function commonConfig(name) {
  return {
    name,
    mode: "production",
    context: root,
    output: { path: path.join(root, "dist") },
    // stdlib tries `eval` as it loads, which the pages' policy forbids. It does as well without.
    resolve: { extensions: [".ts", ".tsx", ".js"], alias: { "@stdlib/utils-eval": false } },
    module: {
      rules: [
        { test: /\.tsx?$/, exclude: /node_modules/, loader: "swc-loader" },
        // Lets a bundle that needs one constant from the core leave out the statistics behind it.
        { include: [path.join(root, "src"), /node_modules[\\/]@stdlib/], sideEffects: false },
        { test: /\.css$/, use: ["style-loader", "css-loader"] },
      ],
    },
    // The default minifier silently breaks Univer's selection.
    optimization: { minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify })] },
    performance: false,
    stats: "errors-warnings",
  };
}

module.exports = { commonConfig, root };
