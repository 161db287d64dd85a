export {parquetTable as write} from '../../dataset/versions/table.js'
